CREATE SCHEMA "underfoot";
--> statement-breakpoint
CREATE TABLE "underfoot"."identities" (
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"player_id" uuid NOT NULL,
	"linked_at" timestamp with time zone NOT NULL,
	CONSTRAINT "identities_issuer_subject_pk" PRIMARY KEY("issuer","subject"),
	CONSTRAINT "identities_player" UNIQUE("player_id","issuer")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."password_resets" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"token_hash" "bytea" NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "password_resets_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."passwords" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"changed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."players" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"guest" boolean NOT NULL,
	"username" text,
	"display_name" text,
	"avatar" text,
	"role" text DEFAULT 'player' NOT NULL,
	"banned" boolean DEFAULT false NOT NULL,
	"unranked" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "players_role" CHECK ("underfoot"."players"."role" in ('player', 'admin'))
);
--> statement-breakpoint
CREATE TABLE "underfoot"."sessions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"player_id" uuid NOT NULL,
	"family_hash" "bytea" NOT NULL,
	"secret_hash" "bytea" NOT NULL,
	"rotated_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sessions_family_hash_unique" UNIQUE("family_hash")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."sign_in_failures" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."admin_actions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"by_command" boolean NOT NULL,
	"admin_id" uuid,
	"player_id" uuid,
	"action" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."admin_claims" (
	"token_hash" "bytea" PRIMARY KEY NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."built_ins_added" (
	"id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."maps" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"built_in_id" text,
	"position" integer NOT NULL,
	"map" jsonb NOT NULL,
	"summary" jsonb NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone,
	CONSTRAINT "maps_built_in_id_unique" UNIQUE("built_in_id")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."schedule" (
	"monday" timestamp with time zone PRIMARY KEY NOT NULL,
	"map_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."achievements" (
	"player_id" uuid NOT NULL,
	"achievement" text NOT NULL,
	"earned_at" timestamp with time zone NOT NULL,
	CONSTRAINT "achievements_player_id_achievement_pk" PRIMARY KEY("player_id","achievement")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."daily_runs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"player_id" uuid NOT NULL,
	"day" date NOT NULL,
	"rules_version" smallint NOT NULL,
	"commands" jsonb NOT NULL,
	"result" jsonb,
	"started_at" timestamp with time zone NOT NULL,
	"finished_at" timestamp with time zone,
	CONSTRAINT "daily_runs_one_a_day" UNIQUE("player_id","day")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."daily_seeds" (
	"day" date PRIMARY KEY NOT NULL,
	"seed" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."score_counts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"ladder" text NOT NULL,
	"width" smallint NOT NULL,
	"score" bigint NOT NULL,
	"players" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."scores" (
	"player_id" uuid NOT NULL,
	"ladder" text NOT NULL,
	"score" bigint NOT NULL,
	"listed" boolean NOT NULL,
	CONSTRAINT "scores_player_id_ladder_pk" PRIMARY KEY("player_id","ladder")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."boards" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"attempt" integer NOT NULL,
	"revision" integer NOT NULL,
	"write_id" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"elapsed_ms" integer NOT NULL,
	"log" text NOT NULL,
	"status" text NOT NULL,
	"mines" "bytea" NOT NULL,
	"revealed" "bytea" NOT NULL,
	"flagged" "bytea" NOT NULL,
	"flag_count" integer NOT NULL,
	"revealed_count" integer NOT NULL,
	"first_cell" integer,
	"hit_cell" integer,
	CONSTRAINT "boards_player_id_week_id_tile_pk" PRIMARY KEY("player_id","week_id","tile"),
	CONSTRAINT "boards_status" CHECK ("underfoot"."boards"."status" in ('active', 'won', 'lost'))
);
--> statement-breakpoint
CREATE TABLE "underfoot"."credits" (
	"player_id" uuid NOT NULL,
	"tier" smallint NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "credits_player_id_tier_pk" PRIMARY KEY("player_id","tier"),
	CONSTRAINT "credits_not_owed" CHECK ("underfoot"."credits"."count" >= 0)
);
--> statement-breakpoint
CREATE TABLE "underfoot"."history" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"points" integer NOT NULL,
	"tiles_lit" integer NOT NULL,
	"lit" "bytea" DEFAULT ''::bytea NOT NULL,
	"percent_lit" real NOT NULL,
	"final_points" integer NOT NULL,
	"rank" integer,
	"ranked_players" integer NOT NULL,
	CONSTRAINT "history_player_id_week_id_pk" PRIMARY KEY("player_id","week_id")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."illuminations" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"tier" smallint NOT NULL,
	"credit_tier" smallint NOT NULL,
	"points" integer NOT NULL,
	"lit_at" timestamp with time zone NOT NULL,
	CONSTRAINT "illuminations_player_id_week_id_tile_pk" PRIMARY KEY("player_id","week_id","tile")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."lives" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"count" smallint NOT NULL,
	"counted_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."presence" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"tile" integer,
	"seen_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."revivals" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"fatal_move" text NOT NULL,
	"spent_at" timestamp with time zone NOT NULL,
	CONSTRAINT "revivals_player_id_week_id_tile_fatal_move_pk" PRIMARY KEY("player_id","week_id","tile","fatal_move")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."settings" (
	"name" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "underfoot"."shared_tiles" (
	"week_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"lit_by" integer NOT NULL,
	"won_by" integer NOT NULL,
	"newcomers" integer NOT NULL,
	CONSTRAINT "shared_tiles_week_id_tile_pk" PRIMARY KEY("week_id","tile")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."standings" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"tiles_lit" integer DEFAULT 0 NOT NULL,
	"lit" "bytea" DEFAULT ''::bytea NOT NULL,
	CONSTRAINT "standings_player_id_week_id_pk" PRIMARY KEY("player_id","week_id")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."weeks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"number" integer NOT NULL,
	"map_id" uuid,
	"map" jsonb NOT NULL,
	"tiers" jsonb NOT NULL,
	"seed" text NOT NULL,
	"generator_version" smallint NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	CONSTRAINT "weeks_number_unique" UNIQUE("number"),
	CONSTRAINT "weeks_in_order" CHECK ("underfoot"."weeks"."starts_at" <= "underfoot"."weeks"."ends_at")
);
--> statement-breakpoint
CREATE TABLE "underfoot"."wins" (
	"week_id" uuid NOT NULL,
	"player_id" uuid NOT NULL,
	"tile" integer NOT NULL,
	"tier" smallint NOT NULL,
	"points" integer NOT NULL,
	"credits" smallint NOT NULL,
	"attempt" integer NOT NULL,
	"log" text NOT NULL,
	"elapsed_ms" integer NOT NULL,
	"three_bv" integer NOT NULL,
	"lives_spent" integer NOT NULL,
	"recordable" boolean NOT NULL,
	"first_clear" boolean NOT NULL,
	"late" boolean NOT NULL,
	"won_at" timestamp with time zone NOT NULL,
	CONSTRAINT "wins_player_id_week_id_tile_pk" PRIMARY KEY("player_id","week_id","tile")
);
--> statement-breakpoint
ALTER TABLE "underfoot"."identities" ADD CONSTRAINT "identities_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."password_resets" ADD CONSTRAINT "password_resets_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."passwords" ADD CONSTRAINT "passwords_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."sessions" ADD CONSTRAINT "sessions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."admin_actions" ADD CONSTRAINT "admin_actions_admin_id_players_id_fk" FOREIGN KEY ("admin_id") REFERENCES "underfoot"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."admin_actions" ADD CONSTRAINT "admin_actions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."schedule" ADD CONSTRAINT "schedule_map_id_maps_id_fk" FOREIGN KEY ("map_id") REFERENCES "underfoot"."maps"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."achievements" ADD CONSTRAINT "achievements_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."daily_runs" ADD CONSTRAINT "daily_runs_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."daily_runs" ADD CONSTRAINT "daily_runs_day_daily_seeds_day_fk" FOREIGN KEY ("day") REFERENCES "underfoot"."daily_seeds"("day") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."scores" ADD CONSTRAINT "scores_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."boards" ADD CONSTRAINT "boards_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."boards" ADD CONSTRAINT "boards_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."credits" ADD CONSTRAINT "credits_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."history" ADD CONSTRAINT "history_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."history" ADD CONSTRAINT "history_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."illuminations" ADD CONSTRAINT "illuminations_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."illuminations" ADD CONSTRAINT "illuminations_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."lives" ADD CONSTRAINT "lives_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."presence" ADD CONSTRAINT "presence_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."revivals" ADD CONSTRAINT "revivals_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."revivals" ADD CONSTRAINT "revivals_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."shared_tiles" ADD CONSTRAINT "shared_tiles_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."standings" ADD CONSTRAINT "standings_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."standings" ADD CONSTRAINT "standings_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."weeks" ADD CONSTRAINT "weeks_map_id_maps_id_fk" FOREIGN KEY ("map_id") REFERENCES "underfoot"."maps"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."wins" ADD CONSTRAINT "wins_week_id_weeks_id_fk" FOREIGN KEY ("week_id") REFERENCES "underfoot"."weeks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "underfoot"."wins" ADD CONSTRAINT "wins_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "underfoot"."players"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "players_username" ON "underfoot"."players" USING btree (lower("username" collate "C"));--> statement-breakpoint
CREATE INDEX "sessions_player" ON "underfoot"."sessions" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "sign_in_failures_expiry" ON "underfoot"."sign_in_failures" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "admin_actions_in_order" ON "underfoot"."admin_actions" USING btree ("at","id");--> statement-breakpoint
CREATE INDEX "admin_actions_admin" ON "underfoot"."admin_actions" USING btree ("admin_id");--> statement-breakpoint
CREATE INDEX "admin_actions_player" ON "underfoot"."admin_actions" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "score_counts_by_score" ON "underfoot"."score_counts" USING btree ("ladder","width","score");--> statement-breakpoint
CREATE INDEX "scores_in_order" ON "underfoot"."scores" USING btree ("ladder","score" DESC NULLS FIRST,"player_id") WHERE "underfoot"."scores"."listed";--> statement-breakpoint
CREATE INDEX "history_by_rank" ON "underfoot"."history" USING btree ("week_id","rank","player_id");--> statement-breakpoint
CREATE INDEX "presence_seen" ON "underfoot"."presence" USING btree ("seen_at");--> statement-breakpoint
CREATE UNIQUE INDEX "wins_first_clear" ON "underfoot"."wins" USING btree ("week_id","tile") WHERE "underfoot"."wins"."first_clear";